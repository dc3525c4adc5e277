package app.reversi.bindings

import app.reversi.core.ReversiCore
import app.reversi.support.PATIENCE
import app.reversi.support.REPEATABLE
import app.reversi.support.deviceAt
import app.reversi.support.dots
import app.reversi.support.pressables
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.async
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import java.io.File

private const val BATCHES = 20
private const val CYCLES_IN_BATCH = 50
private const val READINGS = 6

/** The JVM starts and stops a few threads of its own. One leaked in a hundred cycles would exceed this. */
private const val THREAD_SLACK = 8
private const val BYTES_SLACK_PER_CYCLE = 2048

class LeakTest {
    @get:Rule
    val folder = TemporaryFolder()

    @Test
    fun `opening and closing the app 1,000 times leaks no thread and no memory`() {
        repeat(CYCLES_IN_BATCH) { openPlayAndClose() }
        val usage = mutableListOf(ProcessUsage.now())
        repeat(BATCHES) {
            repeat(CYCLES_IN_BATCH) { openPlayAndClose() }
            usage += ProcessUsage.now()
        }
        // The JVM takes and frees memory in bursts, so only a rise in the lowest readings is a leak.
        val (early, late) = listOf(usage.take(READINGS), usage.takeLast(READINGS))
        val bytesPerCycle = (late.minOf { it.nativeBytes } - early.minOf { it.nativeBytes }) /
            ((usage.size - READINGS) * CYCLES_IN_BATCH)
        val threadGrowth = (usage.last() - usage.first()).threads
        println("Growth: $threadGrowth threads in all, and $bytesPerCycle bytes a cycle")
        assertTrue("Threads leak: $usage", threadGrowth <= THREAD_SLACK)
        assertTrue("Memory leaks: $usage", bytesPerCycle <= BYTES_SLACK_PER_CYCLE)
    }

    @Test
    fun `cores that are left open do show as a leak`() {
        val cores = mutableListOf<ReversiCore>()
        val growth = List(5) {
            val before = ProcessUsage.now()
            repeat(CYCLES_IN_BATCH) { cores += open(folder.newFolder()) }
            ProcessUsage.now() - before
        }
        cores.forEach { core -> core.use { it.shutdown() } }
        assertTrue("$growth", growth.all { it.threads > THREAD_SLACK })
        assertTrue("$growth", growth.map { it.nativeBytes }.sorted()[2] > BYTES_SLACK_PER_CYCLE * CYCLES_IN_BATCH)
    }

    private fun open(saves: File) = ReversiCore.withOptions(deviceAt(saves), REPEATABLE)

    /** Closes with a search, a save and a wait for the next scene all under way. */
    private fun openPlayAndClose() = open(folder.root).use { core ->
        runBlocking {
            withTimeout(PATIENCE) {
                val waiting = async(start = CoroutineStart.UNDISPATCHED) { core.nextScene(ULong.MAX_VALUE) }
                val scene = core.scene()
                val button = scene.pressables.find { it.label == "Hard" || it.label == "Undo" }
                core.send(button?.action ?: checkNotNull(scene.dots.first().legal).action)
                core.shutdown()
                assertNull(waiting.await())
            }
        }
    }
}
