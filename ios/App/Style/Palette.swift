import ReversiKit
import SwiftUI
import UIKit

/// The app's colours. Those with a name have a light and a dark form in the asset catalogue.
enum Palette {
  static let accent = Color("AccentColor")
  static let caution = Color("Caution")
  static let danger = Color("Danger")
  /// The system's secondary label falls short of 4.5:1 in the light theme.
  static let quietText = Color("QuietText")
  static let backdrop = Color("Backdrop")
  static let card = Color(uiColor: .secondarySystemGroupedBackground)
  static let selection = accent.opacity(0.16)
  static let shadow = Color.black.opacity(0.3)
  /// Behind white text, in either theme.
  static let prominent = Color(hex: 0x1B7A52)
  static let hero = Color(hex: 0x0F4A31)
  static let advice = Color("Advice")
  /// The longest bar.
  static let costliest = Color(hex: 0xCC6F1A)

  static let lastMove = Color(hex: 0xF57C00)
  static let bestMark = Color(hex: 0xFFD54A)
  static let mistakeMark = Color(hex: 0xFF6B5E)
  static let replyMark = Color(hex: 0x7FD4FF)

  static let blackDisc = [Color(hex: 0x4A4F52), Color(hex: 0x0C0D0E)]
  static let whiteDisc = [Color(hex: 0xFFFFFF), Color(hex: 0xD5D6CF)]

  static var cardShape: RoundedRectangle { RoundedRectangle(cornerRadius: 16, style: .continuous) }
}

extension EnvironmentValues {
  /// The colours of every board.
  var felt: Felt {
    get { self[FeltKey.self] }
    set { self[FeltKey.self] = newValue }
  }
}

private struct FeltKey: EnvironmentKey {
  static let defaultValue = Felt(.green)
}

extension Color {
  init(hex: Int) {
    self.init(
      red: Double((hex >> 16) & 0xFF) / 255, green: Double((hex >> 8) & 0xFF) / 255,
      blue: Double(hex & 0xFF) / 255)
  }
}
