import ReversiBindings
import ReversiKit
import SwiftUI
import UniformTypeIdentifiers

/// The navigation stack, with the alert and the file picker that can cover it.
struct RootView: View {
  @Bindable var store: ReversiStore
  @Environment(\.scenePhase) private var scenePhase

  var body: some View {
    let dialog = store.dialog
    NavigationStack(path: $store.path) {
      ScreenHost(id: store.rootScreen?.id, isRoot: true)
        .navigationDestination(for: UInt64.self) { id in
          ScreenHost(id: id, isRoot: false)
        }
    }
    // Only its buttons close an alert, and they tell the store themselves.
    .alert(
      Text(dialog?.title ?? ""),
      isPresented: Binding(get: { store.dialog != nil }, set: { _ in }),
      presenting: dialog,
      actions: { dialog in answers(to: dialog) },
      message: { dialog in Text(dialog.body) }
    )
    .fileImporter(isPresented: $store.isPickingFile, allowedContentTypes: [UTType.data]) { picked in
      Task { await store.importFile(picked) }
    }
    .environment(store)
    .preferredColorScheme(colorScheme)
    .onChange(of: scenePhase, initial: true) {
      store.sceneChanged(to: visibility)
    }
  }

  @ViewBuilder
  private func answers(to dialog: DialogView) -> some View {
    if let confirm = dialog.confirm {
      Button(confirm.label, role: confirm.role) { store.answerDialog(with: confirm) }
    }
    Button(dialog.dismiss.label, role: .cancel) { store.answerDialog(with: dialog.dismiss) }
  }

  private var colorScheme: ColorScheme? {
    switch store.view.theme {
    case .system: nil
    case .light: .light
    case .dark: .dark
    }
  }

  private var visibility: SceneVisibility {
    if scenePhase == .active { return .active }
    return scenePhase == .background ? .background : .inactive
  }
}
