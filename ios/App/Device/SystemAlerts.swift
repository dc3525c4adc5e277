import ReversiBindings
import ReversiKit
import UIKit

/// Shows dialogs with UIKit, which unlike SwiftUI can say whether an alert is on the screen.
@MainActor
final class SystemAlerts: AlertPresenter {
  private var latest: (dialog: SceneDialog, alert: UIAlertController)?

  var shown: SceneDialog? { latest?.alert.presentingViewController == nil ? nil : latest?.dialog }

  func present(_ dialog: SceneDialog, answer: @escaping @MainActor (SceneControl) -> Void) {
    guard var front = UIWindowScene.only?.keyWindow?.rootViewController else { return }
    while let above = front.presentedViewController {
      front = above
    }
    guard front.transitionCoordinator == nil else { return }

    let alert = UIAlertController(title: dialog.title, message: dialog.body, preferredStyle: .alert)
    func add(_ control: SceneControl, style: UIAlertAction.Style) {
      alert.addAction(UIAlertAction(title: control.label, style: style) { _ in answer(control) })
    }
    if let confirm = dialog.confirm {
      add(confirm, style: confirm.emphasis == .destructive ? .destructive : .default)
    }
    add(dialog.dismiss, style: .cancel)
    latest = (dialog, alert)
    front.present(alert, animated: true)
  }

  func dismiss() {
    guard let alert = latest?.alert, alert.transitionCoordinator == nil else { return }
    alert.presentingViewController?.dismiss(animated: true)
  }
}
