package app.reversi.dex

import com.googlecode.d2j.Method
import com.googlecode.d2j.node.insn.DexStmtNode
import com.googlecode.d2j.node.insn.MethodStmtNode
import com.googlecode.d2j.node.insn.Stmt2RNode
import com.googlecode.d2j.node.insn.TypeStmtNode
import com.googlecode.d2j.reader.Op
import org.objectweb.asm.ClassVisitor
import org.objectweb.asm.MethodVisitor
import org.objectweb.asm.Opcodes

private const val JOINT = "--via--"

/**
 * R8 inlines constructors, so a new object may be set up by its superclass's. dex2jar would then make an object of
 * the superclass. Such calls pass through it under a name that joins the two classes.
 */
fun disguiseInlinedConstructors(code: MutableList<DexStmtNode>) {
    val newTypeIn = mutableMapOf<Int, String?>()
    for ((index, step) in code.withIndex()) {
        if (step is TypeStmtNode && step.op == Op.NEW_INSTANCE) {
            newTypeIn[step.a] = step.type
        } else if (step is Stmt2RNode && step.op.name.startsWith("MOVE_OBJECT")) {
            newTypeIn[step.a] = newTypeIn[step.b]
        } else if (step is MethodStmtNode && step.method.name == "<init>") {
            val made = newTypeIn[step.args.first()]?.takeIf { it != step.method.owner } ?: continue
            val joined = "L${internalName(made)}$JOINT${internalName(step.method.owner)};"
            code[index] = MethodStmtNode(step.op, step.args, Method(joined, "<init>", step.method.proto))
        }
    }
}

/** Parts the names that [disguiseInlinedConstructors] joined. */
fun revealingInlinedConstructors(next: ClassVisitor) = next.withMethodsThrough { method ->
    object : MethodVisitor(Opcodes.ASM9, method) {
        override fun visitTypeInsn(opcode: Int, type: String) = super.visitTypeInsn(opcode, type.substringBefore(JOINT))

        override fun visitMethodInsn(opcode: Int, owner: String, name: String, type: String, isInterface: Boolean) =
            super.visitMethodInsn(opcode, owner.substringAfter(JOINT), name, type, isInterface)
    }
}
