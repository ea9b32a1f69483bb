# Builds and tests a library for each platform, and merges them into one CalcLife.oxt.
#
# This workflow has never been run. Nor have the libraries for Windows and macOS ever been run in a real office:
# try the package there before you give it to anyone.
name: Package
on: workflow_dispatch

env:
  OFFICE_VERSION: 25.2.7.2
  OFFICE_ARCHIVE: https://downloadarchive.documentfoundation.org/libreoffice/old

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # The newest office runs in a chroot.
    steps:
      - run: apt-get update && apt-get install -y git curl bzip2
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The upgrade test builds the first release.
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory '*' && tests/run --release
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/release/x86_64/calclife.rdb
            build/release/*/src/calc/calclife.uno.so

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - name: Install LibreOffice, its SDK and the libraries
        run: |
          for part in "" _sdk; do
            curl -fLo office.msi \
              "$OFFICE_ARCHIVE/$OFFICE_VERSION/win/x86_64/LibreOffice_${OFFICE_VERSION}_Win_x86-64$part.msi"
            msiexec //i office.msi //qn
          done
          echo 'C:\Program Files\LibreOffice\program' >>"$GITHUB_PATH"
          vcpkg install --triplet x64-windows-static-md zlib utfcpp gtest nlohmann-json
          choco install ninja
      - run: cmake --preset windows
      - run: cmake --build --preset windows --target calclife office_free_tests
      - run: ctest --preset windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/windows/src/calc/calclife.uno.dll

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install LibreOffice, its SDK and the libraries
        run: |
          for part in "" _sdk; do
            curl -fLo "office$part.dmg" \
              "$OFFICE_ARCHIVE/$OFFICE_VERSION/mac/aarch64/LibreOffice_${OFFICE_VERSION}_MacOS_aarch64$part.dmg"
            hdiutil attach -mountpoint "/Volumes/office$part" "office$part.dmg"
          done
          cp -R /Volumes/office/LibreOffice.app /Applications
          cp -R /Volumes/office_sdk/LibreOffice*_SDK "$HOME/sdk"
          echo "OO_SDK_HOME=$HOME/sdk" >>"$GITHUB_ENV"
          brew install ninja utf8cpp googletest nlohmann-json
      - run: cmake --preset macos
      - name: Build
        run: |
          export DYLD_LIBRARY_PATH=/Applications/LibreOffice.app/Contents/Frameworks
          cmake --build --preset macos --target calclife office_free_tests
      - run: ctest --preset macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/macos/src/calc/calclife.uno.so

  merge:
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
      - run: sudo apt-get update && sudo apt-get install -y cmark-gfm
      - run: |
          python3 extension/tools/package.py --output CalcLife.oxt --types linux/x86_64/calclife.rdb \
            --library linux_x86_64 linux/x86_64/src/calc/calclife.uno.so \
            --library linux_aarch64 linux/aarch64/src/calc/calclife.uno.so \
            --library windows_x86_64 windows/calclife.uno.dll \
            --library macosx_aarch64 macos/calclife.uno.so
      - uses: actions/upload-artifact@v4
        with:
          name: CalcLife
          path: CalcLife.oxt
