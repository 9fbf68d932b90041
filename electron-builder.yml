# `npm run dist` builds from this; see docs/installing.md.
appId: invalid.rickys-adventure.game
copyright: Copyright © The Ricky's Adventure authors
icon: gfx/icon.png
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  output: release

# The bundles hold every library, picture and sound.
npmRebuild: false
files:
  - dist/desktop
  - dist/renderer
  - "!node_modules"
extraResources:
  - levels
  - LICENSE
electronLanguages: [en-US]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: ricky
    name: RickysAdventure.Replay
    description: Ricky's Adventure replay
    mimeType: application/x-ricky-replay
    role: Viewer

win:
  target: nsis
  # The installer writes this name without quotes into the command that opens a replay.
  executableName: rickys-adventure
nsis:
  oneClick: false
  # electron-builder registers a file type only in an installer for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  minimumSystemVersion: "13.0"
  category: public.app-category.arcade-games
  # Apple silicon runs nothing without a signature. This one names nobody.
  identity: "-"
  hardenedRuntime: false

linux:
  target: [AppImage, tar.gz]
  executableName: rickys-adventure
  # Left out, this would give the AppImage's desktop entry --no-sandbox.
  executableArgs: []
  syncDesktopName: true
  category: Game;ArcadeGame
  synopsis: Single-screen ladder game
  maintainer: The Ricky's Adventure authors <authors@rickys-adventure.invalid>
  desktop:
    entry:
      Name: Ricky's Adventure
      Keywords: platform;ladder;retro;
# scripts/packaging/make-deb.ts reads this.
deb:
  packageCategory: games
  # Debian 13 and Ubuntu 24.04 renamed two of these.
  depends:
    - libgtk-3-0t64 | libgtk-3-0
    - libasound2t64 | libasound2
    - libnss3
    - libgbm1
    - xdg-utils
