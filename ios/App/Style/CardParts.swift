import ReversiBindings
import SwiftUI

extension View {
  /// Puts it on a card of the whole width. The hero's is deep green, so all on it is in dark colours.
  func card(_ tone: SceneCardTone) -> some View {
    let ground =
      switch tone {
      case .plain: Palette.card
      case .hero: Palette.hero
      case .suggestion: Palette.advice
      }
    return frame(maxWidth: .infinity, alignment: .leading)
      .background(ground, in: Palette.cardShape)
      .clipShape(Palette.cardShape)
      .transformEnvironment(\.colorScheme) { if tone == .hero { $0 = .dark } }
  }

  /// Makes it one element for VoiceOver, which says `text`, or else the texts inside.
  @ViewBuilder
  func spoken(as text: String?) -> some View {
    if let text {
      accessibilityElement(children: .ignore).accessibilityLabel(Text(text))
    } else {
      accessibilityElement(children: .combine)
    }
  }

  /// For a button that says more than its name: Voice Control and the UI tests call it by `name`.
  func called(_ name: String, spoken: [String?]) -> some View {
    accessibilityLabel(Text(spoken.compactMap { $0 }.joined(separator: ", ")))
      .accessibilityInputLabels([Text(name)])
      .accessibilityIdentifier(name)
  }
}

/// The small words that name a card. They keep their case, as capitals suit few languages.
struct Eyebrow: View {
  let text: String
  var icon: SceneIcon?
  var color = Palette.accent

  var body: some View {
    HStack(spacing: 5) {
      if let icon { Image(systemName: icon.symbolName).accessibilityHidden(true) }
      Text(text)
    }
    .font(.footnote)
    .fontWeight(.bold)
    .foregroundStyle(color)
  }
}

/// Says that a tap leads to another screen.
struct Chevron: View {
  var body: some View {
    Image(systemName: "chevron.forward")
      .font(.footnote)
      .fontWeight(.semibold)
      .foregroundStyle(Palette.quietText)
      .accessibilityHidden(true)
  }
}
