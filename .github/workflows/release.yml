# Builds the binaries, the wheels and the page. A tag such as v0.1.0 also puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  binary:
    needs: page
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
      - if: runner.os != 'Linux'
        run: cargo +stable build --release --locked --package lockon --target "$TARGET"
      # Zig links against an older glibc than the runner's, so that the binary runs on older systems too.
      - if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig" && . "$RUNNER_TEMP/zig/bin/activate"
          pip install cargo-zigbuild ziglang
          cargo +stable zigbuild --release --locked --package lockon --target "$TARGET.2.28"
      - uses: actions/download-artifact@v8
        with:
          name: page
      - name: Pack it with the page that `watch --page` serves, the manual and the examples
        run: |
          mkdir -p dist "lockon-$TARGET/page"
          tar -xzf lockon-page.tar.gz -C "lockon-$TARGET/page"
          cp -R "target/$TARGET/release/lockon$SUFFIX" README.md LICENSE-* docs examples "lockon-$TARGET"
          tar -czf "dist/lockon-$TARGET.tar.gz" "lockon-$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: binary-${{ matrix.target }}
          path: dist

  wheel:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64 }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          rust-toolchain: stable
          args: --release --locked --out dist
      - name: Try it
        shell: bash
        run: |
          pip install dist/*.whl
          python -c 'import lockon; assert lockon.answer({"op": "trainers", "query": "misty"})["trainers"]'
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: |
          rustup toolchain install 1.95 --profile minimal --component rust-src
          rustup default 1.95
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci && npm run build
        working-directory: web
      - run: mkdir dist && tar -czf dist/lockon-page.tar.gz -C web/dist .
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [binary, wheel, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
