import ReversiBindings

/// The colours of one board, each as 0xRRGGBB. It looks the same in both themes, as a real one does.
public struct Felt: Equatable, Sendable {
  public let cloth: Int
  public let rim: Int
  public let grid: Int
  public let label: Int

  /// All four are about as light as each other, so that discs and marks stand out alike.
  public init(_ color: SceneBoardColor) {
    (cloth, rim, grid, label) =
      switch color {
      case .green: (0x20794F, 0x0F4530, 0x0C402A, 0xB9D9C8)
      case .blue: (0x2A6DA9, 0x153C63, 0x143659, 0xB1CDE8)
      case .walnut: (0x8F6038, 0x4A2F19, 0x4B2F17, 0xE0C6A8)
      case .slate: (0x5F6C78, 0x2E363E, 0x303840, 0xC2CBD4)
      }
  }
}
