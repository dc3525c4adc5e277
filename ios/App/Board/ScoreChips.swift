import ReversiBindings
import ReversiKit
import SwiftUI

/// Each side's name and count. The side to move is filled and outlined.
struct ScoreChips: View {
  let chips: [SceneChip]
  @Environment(\.accessibilityReduceMotion) private var reduceMotion

  var body: some View {
    HStack(spacing: BoardScreenLayout.gap) {
      ForEach(chips, id: \.disc) { chip in
        card(for: chip)
      }
    }
    .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
  }

  private func card(for chip: SceneChip) -> some View {
    HStack(spacing: 8) {
      Disc(color: chip.disc)
        .overlay { Circle().strokeBorder(Color.gray, lineWidth: 1) }
        .frame(width: 24, height: 24)
        .accessibilityIgnoresInvertColors()
      Text(chip.name)
        .font(.subheadline)
        .fontWeight(chip.isActive ? .semibold : .regular)
        .minimumScaleFactor(0.7)
        .frame(maxWidth: .infinity, alignment: .leading)
      Text(String(chip.count))
        .font(.system(.title3, design: .rounded, weight: .bold))
        .monospacedDigit()
        .contentTransition(.numericText(value: Double(chip.count)))
    }
    .lineLimit(1)
    .foregroundStyle(chip.isActive ? Color.white : Color.primary)
    .padding(.horizontal, 12)
    .frame(maxHeight: .infinity)
    .background(chip.isActive ? Palette.prominent : Palette.card, in: Palette.cardShape)
    .overlay {
      Palette.cardShape.strokeBorder(Palette.accent, lineWidth: 2).opacity(chip.isActive ? 1 : 0)
    }
    .animation(reduceMotion ? nil : Animation.easeOut(duration: 0.2), value: chip)
    .accessibilityElement(children: .ignore)
    .accessibilityLabel(Text(chip.spoken))
    .accessibilityShowsLargeContentViewer { Text(chip.spoken) }
  }
}
