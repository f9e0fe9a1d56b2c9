/* syntax.c: questions about a finished syntax tree, and the text of operators and modifiers. */
#include "bytecode/csharp/parse/syntax.h"

#define AS_OPERATOR_INFO(id, text, precedence) {text, precedence},
const OperatorInfo operator_info[OPERATOR_COUNT] = {OPERATORS(AS_OPERATOR_INFO)};

#define AS_MODIFIER_WORD(id, word) word,
const char *const modifier_words[MODIFIER_COUNT] = {MODIFIERS(AS_MODIFIER_WORD)};

/* The operand that the expression starts with, or NULL if it starts with a token of its own. */
static const ExprSyntax *leading_operand(const ExprSyntax *node)
{
    switch (node->kind) {
    case NODE_MEMBER:
        return node->name.qualifier;
    case NODE_ARRAY_TYPE:
    case NODE_NULLABLE:
        return node->inner_type;
    case NODE_CALL:
        return node->call.callee;
    case NODE_INDEX:
        return node->index.object;
    case NODE_IF_NOT_NULL:
        return node->if_not_null.object;
    case NODE_POSTFIX:
        return node->unary.operand;
    case NODE_BINARY:
        return node->binary.left;
    case NODE_ASSIGN:
        return node->assign.target;
    case NODE_CONDITIONAL:
        return node->conditional.condition;
    case NODE_IS:
        return node->is.operand;
    case NODE_DECLARATION:
        return node->declaration.type;
    case NODE_WITH:
        return node->with.operand;
    case NODE_SWITCH_EXPRESSION:
        return node->switch_on.value;
    case NODE_AS:
        return node->cast.operand;
    default:
        return NULL;
    }
}

Place syntax_start(const ExprSyntax *node)
{
    while (leading_operand(node))
        node = leading_operand(node);
    return node->place;
}

static const char *variable_of(const PatternSyntax *pattern)
{
    if (pattern->kind == NODE_NOT_PATTERN)
        return variable_of(pattern->negated);
    if (pattern->kind == NODE_VAR_PATTERN)
        return pattern->name;
    return pattern->kind == NODE_TYPE_PATTERN ? pattern->typed.name : NULL;
}

const char *syntax_word(const ExprSyntax *node)
{
    switch (node->kind) {
    case NODE_NAME:
    case NODE_MEMBER:
        return node->name.text;
    case NODE_BUILTIN:
        return node->builtin.keyword;
    case NODE_PREFIX:
    case NODE_POSTFIX:
        return operator_info[node->unary.op].text;
    case NODE_BINARY:
        return operator_info[node->binary.op].text;
    case NODE_ASSIGN:
        return node->assign.op == OPERATOR_NONE ? NULL : operator_info[node->assign.op].text;
    case NODE_IS:
        return variable_of(node->is.pattern);
    case NODE_CAST:
        return "(";
    case NODE_THROW:
        return "throw";
    default:
        return NULL;
    }
}

Place syntax_body_place(BodySyntax body)
{
    return body.block ? body.block->place : body.expression->place;
}
