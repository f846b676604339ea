name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: deploy-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has all three browsers, and `scripts/test` installs them there.
    container: node:22-bookworm
    timeout-minutes: 40
    steps:
      - run: apt-get update && apt-get install -y python3-venv
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: scripts/test

  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      deployments: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: pip install --require-hashes -r requirements.lock && pip install --no-deps -e .

      # Against what players last got. The previous push would let a rejected change through
      # on the next one.
      - name: Check that no day that has begun has changed
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          deployments="repos/$GITHUB_REPOSITORY/deployments"
          gh api "$deployments?environment=github-pages" --jq '.[] | "\(.id) \(.sha)"' > "$RUNNER_TEMP/deployments"
          while read -r id sha; do
            if gh api "$deployments/$id/statuses" --jq 'any(.state == "success")' | grep -q true; then
              exec sreath verify --against "$sha"
            fi
          done < "$RUNNER_TEMP/deployments"
          echo "Nothing has been deployed yet."

      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v5
      - name: Verify and build
        env:
          SREATH_ADDRESS: ${{ steps.pages.outputs.base_url }}
          SREATH_SOURCE: ${{ github.server_url }}/${{ github.repository }}
        run: sreath build --out site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
