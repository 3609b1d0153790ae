name: Deploy leads

on:
  push:
    branches: [main]
    paths: [apps/leads/**]
  workflow_dispatch:
    inputs:
      canary:
        description: Percent of browsers, or empty for all
        type: string

jobs:
  deploy:
    uses: ./.github/workflows/deploy.yml
    with:
      app: leads
      canary: ${{ inputs.canary }}
    secrets: inherit
