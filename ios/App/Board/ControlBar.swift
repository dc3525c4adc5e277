import ReversiBindings
import ReversiKit
import SwiftUI

/// The buttons under a board. At the largest text sizes, holding one shows its name.
struct ControlBar: View {
  let controls: [SceneControl]
  let isShort: Bool
  @Environment(ReversiStore.self) private var store
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    HStack(spacing: BoardScreenLayout.gap) {
      ForEach(Array(controls.enumerated()), id: \.offset) { item in
        button(for: item.element)
      }
    }
    .dynamicTypeSize(...(isShort ? DynamicTypeSize.xLarge : .xxxLarge))
  }

  private func button(for control: SceneControl) -> some View {
    Button {
      store.send(control.action)
    } label: {
      face(of: control)
    }
    .buttonStyle(.plain)
    .hoverEffect(.highlight)
    .keyboardShortcut(control.icon?.shortcut)
    .disabled(!control.isEnabled)
    .accessibilityLabel(Text(control.label))
    .accessibilityShowsLargeContentViewer { ControlLabel(control: control) }
  }

  private func face(of control: SceneControl) -> some View {
    let isProminent = control.emphasis == .primary && control.isEnabled
    return VStack(spacing: 2) {
      if let icon = control.icon {
        Image(systemName: icon.symbolName).font(.title3).frame(maxHeight: .infinity)
      }
      if control.icon == nil || !textSize.isAccessibilitySize {
        Text(control.label).font(.caption).fontWeight(.medium).lineLimit(1).minimumScaleFactor(0.7)
      }
    }
    .foregroundStyle(isProminent ? Color.white : control.tint)
    .padding(.horizontal, 3)
    .padding(.vertical, 5)
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .background(isProminent ? Palette.prominent : Palette.card, in: Palette.cardShape)
    .contentShape(Palette.cardShape)
  }
}
