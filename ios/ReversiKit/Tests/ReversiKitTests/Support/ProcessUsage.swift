import Foundation
import SystemUsage

/// This process's threads, and the heap that Swift and Rust have in use between them.
struct ProcessUsage {
  let threads: Int
  let heapBytes: Int

  init() throws {
    #if canImport(Darwin)
      var task = proc_taskinfo()
      let size = Int32(MemoryLayout.size(ofValue: task))
      guard proc_pidinfo(getpid(), PROC_PIDTASKINFO, 0, &task, size) == size else {
        throw POSIXError(.EINVAL)
      }
      threads = Int(task.pti_threadnum)
      heapBytes = mstats().bytes_used
    #else
      threads = try FileManager.default.contentsOfDirectory(atPath: "/proc/self/task").count
      let heap = mallinfo2()
      heapBytes = heap.uordblks + heap.hblkhd
    #endif
  }
}
