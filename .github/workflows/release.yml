name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/ci.yml

  move-major-tag:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          test "$TAG" = "v$(jq -r .version package.json)"
          git tag --force "${TAG%%.*}"
          git push --force origin "refs/tags/${TAG%%.*}"
