import UIKit
import UniformTypeIdentifiers

/// The system's file picker. It keeps no note of being open, as a swipe can close it unreported.
@MainActor
final class FilePicker: NSObject, UIDocumentPickerDelegate {
  private var open: @MainActor (URL) -> Void = { _ in }

  func present(then open: @escaping @MainActor (URL) -> Void) {
    self.open = open
    // The core goes by a file's content, whatever its name.
    let picker = UIDocumentPickerViewController(forOpeningContentTypes: [.data])
    picker.delegate = self
    UIWindowScene.only?.keyWindow?.rootViewController?.present(picker, animated: true)
  }

  func documentPicker(
    _ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]
  ) {
    if let url = urls.first { open(url) }
  }
}
