import UIKit

extension UIWindowScene {
  /// `Info.plist` allows the app one scene.
  static var only: UIWindowScene? {
    UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }.first
  }
}
