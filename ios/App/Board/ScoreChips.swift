import ReversiBindings
import ReversiKit
import SwiftUI

/// Names and counts. The side to move is filled and outlined, and the winner crowned too.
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
    let isMarked = chip.isActive || chip.isWinner
    return HStack(spacing: 8) {
      DiscOnFelt(color: chip.disc, side: 30).overlay {
        if chip.isWinner {
          Image(systemName: "crown.fill")
            .font(.system(size: 11))
            .foregroundStyle(chip.disc == .black ? Palette.bestMark : Color.black)
        }
      }
      Text(chip.name)
        .font(.subheadline)
        .fontWeight(isMarked ? .semibold : .regular)
        .minimumScaleFactor(0.7)
        .frame(maxWidth: .infinity, alignment: .leading)
      Text(String(chip.count))
        .font(.system(.title3, design: .rounded, weight: .bold))
        .monospacedDigit()
        .contentTransition(.numericText(value: Double(chip.count)))
    }
    .lineLimit(1)
    .foregroundStyle(isMarked ? Color.white : Color.primary)
    .padding(.leading, 6)
    .padding(.trailing, 12)
    .frame(maxHeight: .infinity)
    .background(isMarked ? Palette.prominent : Palette.card, in: Palette.cardShape)
    .overlay {
      Palette.cardShape.strokeBorder(Palette.accent, lineWidth: 2).opacity(isMarked ? 1 : 0)
    }
    .animation(reduceMotion ? nil : Animation.easeOut(duration: 0.2), value: chip)
    .accessibilityElement(children: .ignore)
    .accessibilityLabel(Text(chip.spoken))
    .accessibilityShowsLargeContentViewer { Text(chip.spoken) }
  }
}
