name: Deploy tools

on:
  push:
    branches: [main]
    paths: [apps/tools/**]
  workflow_dispatch:
    inputs:
      canary:
        description: Percent of browsers, or empty for all
        type: string

jobs:
  deploy:
    uses: ./.github/workflows/deploy.yml
    with:
      app: tools
      canary: ${{ inputs.canary }}
    secrets: inherit
