package app.reversi.arm64

import app.reversi.support.PATIENCE
import app.reversi.support.fileFromGradle
import java.io.DataInputStream
import java.io.File
import java.io.IOException
import java.nio.ByteBuffer
import java.nio.ByteOrder
import java.util.Timer
import kotlin.concurrent.schedule

/** The first 64-bit core of cheap phones. An instruction from a later one stops the process. */
private const val PROCESSOR = "cortex-a53"
private const val FUTURE_IS_READY = 0L
private val watchdog = Timer("qemu watchdog", true)

/** The library reported a failure, as it does for a panic that it has caught. */
class CallFailed(message: String) : Exception(message)

/**
 * A process under qemu that has loaded [library] and calls its functions by name. Each argument is a `Long`, or a
 * `ByteArray` for a Rust buffer. tools/android/arm64/bridge.c is the other end, and gives the format.
 */
class Arm64Process(library: File, private val log: File) {
    private enum class Kind { NUMBER, BUFFER, WAKE_UP }

    private val bridge = fileFromGradle("reversi.bridge")
    private val process = ProcessBuilder(
        listOf("qemu-aarch64", "-cpu", PROCESSOR, "-L", "/usr/aarch64-linux-gnu", "-E", "LD_LIBRARY_PATH=$bridge") +
            listOf("$bridge/bridge", library.path),
    ).redirectError(log).start()
    private val requests = process.outputStream
    private val replies = DataInputStream(process.inputStream)

    fun number(function: String, vararg arguments: Any) = call(function, Kind.NUMBER, arguments).toNumber()

    fun buffer(function: String, vararg arguments: Any) = call(function, Kind.BUFFER, arguments)

    /** Blocks until the Rust [future] is ready. [poll] is the function that polls its type. */
    fun await(poll: String, future: Long) {
        do {
            val outcome = call(poll, Kind.WAKE_UP, arrayOf(future)).toNumber()
        } while (outcome != FUTURE_IS_READY)
    }

    /** Ends the process with no warning, as Android does. */
    fun kill() {
        process.destroyForcibly().waitFor()
    }

    private fun call(function: String, result: Kind, arguments: Array<out Any>): ByteArray {
        // Nothing but the end of the process interrupts a read from it.
        val deadline = watchdog.schedule(PATIENCE.inWholeMilliseconds) { kill() }
        try {
            writeRequest(function, result, arguments)
            val status = readNumber()
            val bytes = ByteArray(readNumber().toInt()).also(replies::readFully)
            return if (status == 0L) bytes else throw CallFailed(bytes.decodeToString())
        } catch (failure: IOException) {
            val ending = if (deadline.cancel()) "ended with status ${process.waitFor()}" else "hung"
            throw AssertionError("The process $ending in $function: ${log.readText()}", failure)
        } finally {
            deadline.cancel()
        }
    }

    private fun writeRequest(function: String, result: Kind, arguments: Array<out Any>) {
        write(function.encodeToByteArray())
        write(result)
        write(arguments.size.toLong())
        for (argument in arguments) {
            write(if (argument is ByteArray) Kind.BUFFER else Kind.NUMBER)
            if (argument is ByteArray) write(argument) else write(argument as Long)
        }
        requests.flush()
    }

    private fun write(kind: Kind) = write(kind.ordinal.toLong())

    private fun write(number: Long) =
        requests.write(ByteBuffer.allocate(Long.SIZE_BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(number).array())

    private fun write(bytes: ByteArray) {
        write(bytes.size.toLong())
        requests.write(bytes)
    }

    private fun readNumber() = ByteArray(Long.SIZE_BYTES).also(replies::readFully).toNumber()

    private fun ByteArray.toNumber() = ByteBuffer.wrap(this).order(ByteOrder.LITTLE_ENDIAN).long
}
