import SwiftUI
import UIKit

/// The share sheet, which on an iPad is a popover that points at its button.
@MainActor
enum ShareSheet {
  static func present(_ text: String) {
    guard let window = UIWindowScene.only?.keyWindow else { return }
    let sheet = UIActivityViewController(activityItems: [text], applicationActivities: nil)
    if let popover = sheet.popoverPresentationController {
      if let button = anchor(in: window) {
        popover.sourceView = button
        popover.sourceRect = button.bounds
      } else {
        // A toolbar may turn its button into a bar item, with no view of ours behind it.
        popover.sourceView = window
        popover.sourceRect = CGRect(
          x: window.bounds.maxX - 88, y: window.safeAreaInsets.top, width: 88, height: 44)
      }
    }
    window.rootViewController?.present(sheet, animated: true)
  }

  /// Only the top screen's views are in the window.
  private static func anchor(in view: UIView) -> UIView? {
    if view is ShareAnchorView { return view }
    for subview in view.subviews {
      if let found = anchor(in: subview) { return found }
    }
    return nil
  }
}

extension View {
  /// Marks this as the button that the share popover points at.
  func shareAnchor(if isShareButton: Bool) -> some View {
    background {
      if isShareButton { ShareAnchor().allowsHitTesting(false) }
    }
  }
}

private struct ShareAnchor: UIViewRepresentable {
  func makeUIView(context: Context) -> ShareAnchorView { ShareAnchorView() }
  func updateUIView(_ view: ShareAnchorView, context: Context) {}
}

private final class ShareAnchorView: UIView {}
