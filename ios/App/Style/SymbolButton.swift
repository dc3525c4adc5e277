import ReversiBindings
import ReversiKit
import SwiftUI

/// A control that shows only its icon. At the largest text sizes, holding it shows its name.
struct SymbolButton: View {
  let control: SceneControl
  @Environment(ReversiStore.self) private var store

  var body: some View {
    Button {
      store.send(control.action)
    } label: {
      Image(systemName: control.icon?.symbolName ?? "circle")
        .font(.headline)
        .foregroundStyle(control.tint)
        .frame(width: 44, height: 44)
        .contentShape(Rectangle())
    }
    .buttonStyle(.plain)
    .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    .hoverEffect(.highlight)
    .keyboardShortcut(control.icon?.shortcut)
    .disabled(!control.isEnabled)
    .accessibilityLabel(Text(control.label))
    .accessibilityShowsLargeContentViewer { ControlLabel(control: control) }
  }
}
