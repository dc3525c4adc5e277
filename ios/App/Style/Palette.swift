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

  static let felt = Color(hex: 0x1A6B48)
  static let rim = Color(hex: 0x14573B)
  static let gridLine = Color(hex: 0x0D402B)
  static let coordinate = Color(hex: 0xB9D9C8)
  static let lastMove = Color(hex: 0xF57C00)
  static let bestMark = Color(hex: 0xFFD54A)
  static let mistakeMark = Color(hex: 0xFF6B5E)
  static let replyMark = Color(hex: 0x7FD4FF)

  static let blackDisc = [Color(hex: 0x4A4F52), Color(hex: 0x0C0D0E)]
  static let whiteDisc = [Color(hex: 0xFFFFFF), Color(hex: 0xD5D6CF)]

  static var cardShape: RoundedRectangle { RoundedRectangle(cornerRadius: 12, style: .continuous) }
}

extension Color {
  fileprivate init(hex: Int) {
    self.init(
      red: Double((hex >> 16) & 0xFF) / 255, green: Double((hex >> 8) & 0xFF) / 255,
      blue: Double(hex & 0xFF) / 255)
  }
}
