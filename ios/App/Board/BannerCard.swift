import ReversiBindings
import ReversiKit
import SwiftUI

/// A pass, a hint or the coach's words, with the link and the line that go with them.
struct BannerCard: View {
  let banner: SceneBanner
  @Environment(ReversiStore.self) private var store

  var body: some View {
    VStack(alignment: .leading, spacing: 2) {
      if let stepper = banner.stepper {
        explanation(with: stepper)
      } else {
        VStack(alignment: .leading, spacing: 2) {
          headline
          text
        }
        .padding(.vertical, 8)
        .accessibilityElement(children: .combine)
      }
      if let link = banner.link {
        button(for: link)
      }
    }
    .font(.subheadline)
    .padding(.horizontal, 12)
    .padding(.vertical, 2)
    .background(look.tint.opacity(0.16), in: Palette.cardShape)
  }

  /// The step buttons are beside the title, so that no length of text can push them out of view.
  @ViewBuilder
  private func explanation(with stepper: SceneStepper) -> some View {
    HStack(spacing: 0) {
      headline
      SymbolButton(control: stepper.back)
      SymbolButton(control: stepper.forward)
    }
    text
    LineChoice(stepper: stepper).padding(.top, 4).padding(.bottom, banner.link == nil ? 8 : 0)
  }

  private var headline: some View {
    HStack(alignment: .firstTextBaseline, spacing: 8) {
      Image(systemName: look.symbolName).foregroundStyle(look.tint).accessibilityHidden(true)
      Text(banner.title ?? banner.body).fontWeight(banner.title == nil ? .regular : .semibold)
    }
    .frame(maxWidth: .infinity, alignment: .leading)
  }

  /// Under a title, the text takes the icon's width too.
  @ViewBuilder
  private var text: some View {
    if banner.title != nil { Text(banner.body) }
  }

  private func button(for link: SceneControl) -> some View {
    Button {
      store.send(link.action)
    } label: {
      HStack(spacing: 6) {
        ControlLabel(control: link)
        Image(systemName: "chevron.forward").font(.caption).accessibilityHidden(true)
      }
      .fontWeight(.semibold)
      .frame(minHeight: 44)
      .contentShape(Rectangle())
    }
    .buttonStyle(.plain)
    .keyboardShortcut(link.icon?.shortcut)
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
