import ReversiBindings
import ReversiKit
import SwiftUI

@main
struct ReversiApp: App {
  /// Made when the first scene needs it: iOS may start a process early, while saves are locked.
  private static let store = ReversiStore(
    core: ReversiCore(device: .current(saveFolder: saveFolder)), services: PhoneServices())

  private static var saveFolder: String {
    #if DEBUG
      // Gives each UI test a first launch of its own.
      if let folder = ProcessInfo.processInfo.environment["REVERSI_SAVE_FOLDER"] { return folder }
    #endif
    return "Saves"
  }

  var body: some Scene {
    WindowGroup {
      RootView(store: Self.store)
    }
  }
}
