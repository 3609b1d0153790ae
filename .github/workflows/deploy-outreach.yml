name: Deploy outreach

on:
  push:
    branches: [main]
    paths: [apps/outreach/**]
  workflow_dispatch:
    inputs:
      canary:
        description: Percent of browsers, or empty for all
        type: string

jobs:
  deploy:
    uses: ./.github/workflows/deploy.yml
    with:
      app: outreach
      canary: ${{ inputs.canary }}
    secrets: inherit
