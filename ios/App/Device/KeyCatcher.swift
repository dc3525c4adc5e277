import ReversiBindings
import ReversiKit
import SwiftUI
import UIKit

/// Takes a hardware keyboard's keys for the board, from the moment that it appears.
///
/// SwiftUI gives keys only to the view in focus, and an iPhone has no Tab to focus one with.
struct KeyCatcher: UIViewControllerRepresentable {
  let onKey: @MainActor (BoardKey) -> Void
  @Environment(ReversiStore.self) private var store

  func makeUIViewController(context: Context) -> Controller { Controller() }

  func updateUIViewController(_ controller: Controller, context: Context) {
    controller.onKey = onKey
    controller.isUnderAlert = store.scene.dialog != nil
  }

  final class Controller: UIViewController {
    var onKey: @MainActor (BoardKey) -> Void = { _ in }

    /// An alert takes the keys and may not give them back, and no `viewDidAppear` follows it.
    var isUnderAlert = false {
      didSet {
        // Once SwiftUI's update is over, as this changes the focus.
        if oldValue && !isUnderAlert { Task { self.takeKeys() } }
      }
    }

    private static let keys: [UIKeyboardHIDUsage: BoardKey] = [
      .keyboardLeftArrow: .left, .keyboardRightArrow: .right,
      .keyboardUpArrow: .up, .keyboardDownArrow: .down,
      .keyboardReturnOrEnter: .play, .keypadEnter: .play, .keyboardSpacebar: .play,
    ]

    override var canBecomeFirstResponder: Bool { true }

    override func viewDidAppear(_ animated: Bool) {
      super.viewDidAppear(animated)
      takeKeys()
    }

    private func takeKeys() {
      if viewIfLoaded?.window != nil { becomeFirstResponder() }
    }

    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
      var others: Set<UIPress> = []
      for press in presses {
        // Command and an arrow belong to the buttons.
        if let key = press.key, !key.modifierFlags.contains(.command),
          let boardKey = Self.keys[key.keyCode]
        {
          onKey(boardKey)
        } else {
          others.insert(press)
        }
      }
      if !others.isEmpty { super.pressesBegan(others, with: event) }
    }
  }
}
