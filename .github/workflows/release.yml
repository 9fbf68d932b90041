# See "Making a release" in docs/installing.md. Started by hand, it builds and tests but publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  NODE_VERSION: 24

jobs:
  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ env.NODE_VERSION }}
          cache: npm
      - name: Check that the tag names the version in package.json
        if: github.ref_type == 'tag'
        run: diff <(echo "$GITHUB_REF_NAME") <(echo "v$(jq --raw-output .version package.json)")
      - name: Ask where the page will be
        id: pages
        uses: actions/configure-pages@v6
        # Without GitHub Pages there is still a release, whose packages share codes and no links.
        continue-on-error: true
      - run: npm ci
      - run: npm run web
      - run: tar -czf rickys-adventure-web.tar.gz -C dist web
      - uses: actions/upload-artifact@v7
        with:
          name: release-web
          path: rickys-adventure-web.tar.gz
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  packages:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      RICKY_PAGE_URL: ${{ needs.web.outputs.url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ env.NODE_VERSION }}
          cache: npm
      - name: Install Electron's libraries
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libgtk-3-0t64 libnss3 libasound2t64 libgbm1
      - run: npm ci
      - run: npm run dist
      - name: Install each package, and win a level in it
        if: runner.os != 'Linux'
        run: npm run test:packages
      - name: Install each package, and win a level in it, as root
        if: runner.os == 'Linux'
        run: >-
          sudo env "PATH=$PATH" "RICKY_PAGE_URL=$RICKY_PAGE_URL" CHROMIUM=/usr/bin/google-chrome
          sh -c 'npm run test:packages && npm run test:deb'
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
            release/*.AppImage
            release/*.tar.gz

  # The packages do not hold the command, so the draft does not wait for this.
  windows-tests:
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ env.NODE_VERSION }}
          cache: npm
      - run: npm ci
      - run: npm run test:windows

  draft:
    if: github.event_name == 'push'
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - name: Draft a release with the packages and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum rickys-adventure-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes rickys-adventure-* SHA256SUMS

  page:
    if: github.event_name == 'push' && needs.web.outputs.url != ''
    needs: [web, packages]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
