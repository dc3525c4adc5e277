import SwiftUI
import UIKit

/// Says where a swipe back may start on this screen.
///
/// From iOS 26 it may start anywhere, which would take drags from the board and the graph.
struct SwipeBack: UIViewControllerRepresentable {
  let isEdgeOnly: Bool

  func makeUIViewController(context: Context) -> Controller { Controller() }

  func updateUIViewController(_ controller: Controller, context: Context) {
    controller.isEdgeOnly = isEdgeOnly
  }

  final class Controller: UIViewController {
    var isEdgeOnly = false

    override func viewDidAppear(_ animated: Bool) {
      super.viewDidAppear(animated)
      // An Xcode before 26 lacks the property. The check on Linux declares it.
      #if compiler(>=6.2) || os(Linux)
        if #available(iOS 26, *) {
          navigationController?.interactiveContentPopGestureRecognizer?.isEnabled = !isEdgeOnly
        }
      #endif
    }
  }
}
