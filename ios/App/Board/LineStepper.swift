import ReversiBindings
import ReversiKit
import SwiftUI

/// The choice of line, and the two buttons that step through it.
struct LineStepper: View {
  let stepper: SceneStepper
  @Environment(ReversiStore.self) private var store
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    if textSize.isAccessibilitySize {
      VStack(spacing: 4) {
        options
        HStack(spacing: 24) { steps }
      }
    } else {
      HStack(spacing: 4) {
        options.lineLimit(2).minimumScaleFactor(0.8)
        steps
      }
    }
  }

  private var options: some View {
    ForEach(Array(stepper.options.enumerated()), id: \.offset) { item in
      button(for: item.element).keyboardShortcut(KeyboardShortcut(item.offset == 0 ? "1" : "2"))
    }
  }

  @ViewBuilder
  private var steps: some View {
    SymbolButton(control: stepper.back)
    SymbolButton(control: stepper.forward)
  }

  /// The chosen line has an outline and bolder type as well as a fill.
  private func button(for option: ChoiceOptionView) -> some View {
    let traits: AccessibilityTraits = option.isSelected ? .isSelected : []
    return Button {
      store.send(option.action)
    } label: {
      Text(option.label)
        .font(.footnote)
        .fontWeight(option.isSelected ? .bold : .regular)
        .multilineTextAlignment(.center)
        .padding(.horizontal, 4)
        .frame(maxWidth: .infinity, minHeight: 44)
        .background(option.isSelected ? Palette.card : Color.clear, in: Palette.cardShape)
        .overlay {
          Palette.cardShape.strokeBorder(
            option.isSelected ? Color.primary : Color.gray, lineWidth: option.isSelected ? 2 : 0.5)
        }
        .contentShape(Palette.cardShape)
    }
    .buttonStyle(.plain)
    .accessibilityValue(Text(option.isSelected ? stepper.spoken : ""))
    .accessibilityAddTraits(traits)
  }
}
