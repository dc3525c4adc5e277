import ReversiBindings
import ReversiKit
import SwiftUI

@main
struct ReversiApp: App {
  var body: some Scene {
    WindowGroup { Launch() }
  }
}

/// Opens the store when a window is first drawn.
///
/// iOS may start a process early, while saves are locked, and before iOS 17.5 that already builds
/// a `WindowGroup`'s content. A view's body waits for a window.
private struct Launch: View {
  private static let store = ReversiStore(
    core: ReversiCore(device: .current(saveFolder: saveFolder)), services: PhoneServices())

  private static var saveFolder: String {
    #if DEBUG
      // Gives each UI test a first launch of its own.
      if let folder = ProcessInfo.processInfo.environment["REVERSI_SAVE_FOLDER"] { return folder }
    #endif
    return "Saves"
  }

  var body: some View {
    RootView(store: Self.store)
  }
}
