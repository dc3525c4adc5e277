import ReversiBindings

/// The system's alerts. A request may come to nothing, as it does while a sheet is closing.
@MainActor
public protocol AlertPresenter {
  /// The dialog whose alert is really on the screen.
  var shown: SceneDialog? { get }
  func present(_ dialog: SceneDialog, answer: @escaping @MainActor (SceneControl) -> Void)
  func dismiss()
}

/// Keeps the core's dialog on the screen until it is answered.
///
/// The core takes no other press while it has a dialog, so a lost alert would leave the page dead.
/// UIKit gives no word when it refuses or removes one, so this looks again every so often.
@MainActor
final class AlertKeeper {
  private let presenter: any AlertPresenter
  private var wanted: SceneDialog?
  private var answer: @MainActor (SceneControl) -> Void = { _ in }
  private var isWatching = false

  init(presenter: any AlertPresenter) {
    self.presenter = presenter
  }

  func keep(_ dialog: SceneDialog?, answer: @escaping @MainActor (SceneControl) -> Void) {
    guard dialog != wanted else { return }
    wanted = dialog
    self.answer = answer
    correct()
    guard !isWatching else { return }
    isWatching = true
    Task { [weak self] in
      while self?.isWatching == true {
        try? await Task.sleep(for: .milliseconds(200))
        self?.lookAgain()
      }
    }
  }

  private func lookAgain() {
    correct()
    isWatching = wanted != nil || presenter.shown != nil
  }

  private func correct() {
    if let shown = presenter.shown {
      if shown != wanted { presenter.dismiss() }
    } else if let wanted {
      presenter.present(wanted, answer: answer)
    }
  }
}
