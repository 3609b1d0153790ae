name: Deploy job-boards

on:
  push:
    branches: [main]
    paths: [apps/job-boards/**]
  workflow_dispatch:
    inputs:
      canary:
        description: Percent of browsers, or empty for all
        type: string

jobs:
  deploy:
    uses: ./.github/workflows/deploy.yml
    with:
      app: job-boards
      canary: ${{ inputs.canary }}
    secrets: inherit
