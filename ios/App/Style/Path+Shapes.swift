import SwiftUI

extension Path {
  init(lines: [[CGPoint]]) {
    self.init()
    for points in lines {
      addLines(points)
    }
  }

  init(ellipses: [CGRect]) {
    self.init()
    for outline in ellipses {
      addEllipse(in: outline)
    }
  }
}
