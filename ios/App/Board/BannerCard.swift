import ReversiBindings
import SwiftUI

/// A pass, a hint, a result or the coach's words.
struct BannerCard: View {
  let banner: SceneBanner

  var body: some View {
    HStack(alignment: .firstTextBaseline, spacing: 10) {
      Image(systemName: look.symbolName).foregroundStyle(look.tint).accessibilityHidden(true)
      VStack(alignment: .leading, spacing: 2) {
        if let title = banner.title {
          Text(title).fontWeight(.semibold)
        }
        Text(banner.body)
      }
      .frame(maxWidth: .infinity, alignment: .leading)
    }
    .font(.subheadline)
    .padding(.horizontal, 12)
    .padding(.vertical, 10)
    .background(look.tint.opacity(0.16), in: Palette.cardShape)
    .accessibilityElement(children: .combine)
  }

  private var look: (symbolName: String, tint: Color) {
    switch banner.kind {
    case .pass: ("arrow.turn.up.right", Palette.caution)
    case .coach: ("lightbulb.fill", Palette.caution)
    case .success: ("checkmark.circle.fill", Palette.accent)
    case .setback: ("xmark.circle.fill", Palette.danger)
    case .outcome: ("flag.checkered", Palette.quietText)
    }
  }
}
