// swift-tools-version: 6.0
import PackageDescription

// `./dev ios` and `./dev test ios` fill Generated/. The app links the XCFramework; the tests run
// on this computer, against the library in the folder that this variable names.
let rustCore: Target
var linkRustCore: [LinkerSetting] = []
if let folder = Context.environment["REVERSI_HOST_LIBRARY_DIR"] {
  rustCore = .systemLibrary(name: "ReversiBindingsFFI", path: "Generated/ReversiBindingsFFI")
  linkRustCore = [
    .linkedLibrary("reversi_core"),
    .unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]),
    // Debian's Observation library names a symbol that its Swift runtime does not export.
    .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux])),
  ]
} else {
  rustCore = .binaryTarget(
    name: "ReversiBindingsFFI", path: "Generated/ReversiBindingsFFI.xcframework")
}

let package = Package(
  name: "ReversiKit",
  platforms: [.iOS(.v17), .macOS(.v14)],
  products: [.library(name: "ReversiKit", targets: ["ReversiKit", "ReversiBindings"])],
  targets: [
    rustCore,
    .target(
      name: "ReversiBindings",
      dependencies: ["ReversiBindingsFFI"],
      path: "Generated/ReversiBindings",
      // UniFFI's output is not written for Swift 6's isolation rules.
      swiftSettings: [.swiftLanguageMode(.v5)],
      linkerSettings: linkRustCore
    ),
    .target(name: "ReversiKit", dependencies: ["ReversiBindings"]),
    .systemLibrary(name: "SystemUsage", path: "Tests/SystemUsage"),
    .testTarget(
      name: "ReversiKitTests", dependencies: ["ReversiKit", "ReversiBindings", "SystemUsage"]),
  ]
)
