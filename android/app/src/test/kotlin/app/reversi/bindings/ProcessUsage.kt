package app.reversi.bindings

import com.sun.jna.Library
import com.sun.jna.Native
import com.sun.jna.Platform
import com.sun.jna.Structure
import java.io.File

/** What this process holds outside the Java heap, which is where the core would leak. */
data class ProcessUsage(val threads: Int, val nativeBytes: Long) {
    operator fun minus(before: ProcessUsage) = ProcessUsage(threads - before.threads, nativeBytes - before.nativeBytes)

    companion object {
        private val libc = Native.load(Platform.C_LIBRARY_NAME, Libc::class.java)

        fun now(): ProcessUsage {
            // JNA frees its buffers when they are collected.
            System.gc()
            return if (Platform.isMac()) onMac() else onLinux()
        }

        private fun onLinux() = ProcessUsage(
            checkNotNull(File("/proc/self/task").list()).size,
            libc.mallinfo2().let { it.words[MAPPED_BYTES] + it.words[USED_BYTES] },
        )

        private fun onMac() = ProcessUsage(
            ProcessBuilder("ps", "-M", libc.getpid().toString()).start().inputStream.reader().readLines().size - 1,
            libc.mstats().words[MAC_USED_BYTES],
        )

        private const val MAPPED_BYTES = 4
        private const val USED_BYTES = 7
        private const val MAC_USED_BYTES = 2
    }

    interface Libc : Library {
        fun getpid(): Int

        fun mallinfo2(): HeapStatistics

        fun mstats(): HeapStatistics
    }

    /** Room for glibc's `struct mallinfo2` or for macOS's shorter `struct mstats`. */
    @Structure.FieldOrder("words")
    class HeapStatistics :
        Structure(),
        Structure.ByValue {
        @JvmField
        var words = LongArray(10)
    }
}
