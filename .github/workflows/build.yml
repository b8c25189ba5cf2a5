name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: wheel
          path: target/wheel/*.whl
          if-no-files-found: error
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # Windows 2022 has the WiX 3 that jpackage needs.
          - {runner: ubuntu-24.04, system: linux}
          - {runner: windows-2022, system: windows}
          - {runner: macos-15, system: macos}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build the jar, and check that this system gets the stored hashes
        run: ./mvnw --batch-mode --no-transfer-progress package -Dtest=PinnedHashTest,OldFilesTest
      - name: Check that the tag names this version
        run: test "v$(java -jar target/sandlab.jar --version | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+')" = "$GITHUB_REF_NAME"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - name: Build the installer
        run: |
          src/packaging/build
          cp target/sandlab.jar "target/dist/sandlab-${GITHUB_REF_NAME#v}-$SYSTEM.jar"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/dist/*.*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach them to a draft release
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
