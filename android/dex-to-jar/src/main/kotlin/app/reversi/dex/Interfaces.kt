package app.reversi.dex

import com.googlecode.d2j.node.DexClassNode
import com.googlecode.d2j.node.DexFileNode
import com.googlecode.d2j.node.insn.DexStmtNode
import com.googlecode.d2j.node.insn.MethodStmtNode
import org.objectweb.asm.ClassReader
import org.objectweb.asm.ClassVisitor
import org.objectweb.asm.MethodVisitor
import org.objectweb.asm.Opcodes
import java.io.File
import java.util.zip.ZipFile

/** The app's and the platform's interfaces. The JVM is stricter about calls to them than ART is. */
class Interfaces(dex: DexFileNode, androidJar: File) {
    private val names = buildSet {
        dex.clzs.filter { isInterface(it.access) }.mapTo(this) { internalName(it.className) }
        ZipFile(androidJar).use { zip ->
            zip.entries().asSequence().filter { it.name.endsWith(".class") }
                .map { ClassReader(zip.getInputStream(it)) }
                .filter { isInterface(it.access) }
                .mapTo(this) { it.className }
        }
    }

    /** A class may make a super call only to an interface that it names itself. */
    fun declareThoseCalledAsSuper(type: DexClassNode, code: List<DexStmtNode>) {
        val called = code.filterIsInstance<MethodStmtNode>()
            .filter { it.op.name.startsWith("INVOKE_SUPER") }
            .map { it.method.owner }
            .filter { it != type.className && internalName(it) in names }
        type.interfaceNames = (type.interfaceNames.orEmpty().toList() + called).distinct().toTypedArray()
    }

    /** A static or super call must say whether its owner is an interface, and in dex it does not. */
    fun markingCalls(next: ClassVisitor) = next.withMethodsThrough { method ->
        object : MethodVisitor(Opcodes.ASM9, method) {
            override fun visitMethodInsn(opcode: Int, owner: String, name: String, type: String, isInterface: Boolean) {
                val isUnmarked = opcode != Opcodes.INVOKEVIRTUAL && owner in names
                super.visitMethodInsn(opcode, owner, name, type, isInterface || isUnmarked)
            }
        }
    }

    private fun isInterface(access: Int) = access and Opcodes.ACC_INTERFACE != 0
}
