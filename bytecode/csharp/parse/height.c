/* height.c: rejecting a syntax tree that is too high.
 *
 * The parser reads a chain such as `a + b + c` or `else if` in a loop, but the later stages walk
 * its tree by recursion, and could overflow the C stack. So the parser measures each node when it
 * is complete. A node's height is one more than that of its highest child, and a leaf's is 0.
 * The library has no high trees, so its expressions and statements are not measured.
 */
#include "bytecode/csharp/parse/parser.h"

/* Each `above` function gives the least height of a node that has these children. */

static uint32_t max(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static uint32_t above(const ExprSyntax *child)
{
    return child ? child->height + 1 : 0;
}

static uint32_t above_statement(const StmtSyntax *child)
{
    return child ? child->height + 1 : 0;
}

static uint32_t above_all(ExprList children)
{
    uint32_t height = 0;
    for (uint32_t i = 0; i < children.count; i++)
        height = max(height, above(children.items[i]));
    return height;
}

static uint32_t above_statements(StmtList children)
{
    uint32_t height = 0;
    for (uint32_t i = 0; i < children.count; i++)
        height = max(height, above_statement(children.items[i]));
    return height;
}

static uint32_t above_pattern(const PatternSyntax *child)
{
    return child ? child->height + 1 : 0;
}

static uint32_t above_subpatterns(SubpatternList children)
{
    uint32_t height = 0;
    for (uint32_t i = 0; i < children.count; i++) {
        /* `A.B: pattern` means `A: { B: pattern }`, so the two heights add up. */
        const SubpatternSyntax *child = &children.items[i];
        height = max(height, above(child->member) + above_pattern(child->pattern));
    }
    return height;
}

static uint32_t switch_expression_height(const ExprSyntax *node)
{
    uint32_t height = above(node->switch_on.value);
    for (uint32_t i = 0; i < node->switch_on.arms.count; i++) {
        const ArmSyntax *arm = &node->switch_on.arms.items[i];
        height = max(height,
                     max(above_pattern(arm->pattern), max(above(arm->guard), above(arm->result))));
    }
    return height;
}

/* These switches have no default, so that the C compiler points out a kind that is missing. */

static uint32_t expression_height(const ExprSyntax *node)
{
    switch (node->kind) {
    case NODE_NAME:
    case NODE_MEMBER:
        return max(above(node->name.qualifier), above_all(node->name.type_arguments));
    case NODE_ARRAY_TYPE:
    case NODE_NULLABLE:
        return above(node->inner_type);
    case NODE_INTERPOLATION:
        return above_all(node->parts);
    case NODE_HOLE:
        return max(above(node->hole.value), above(node->hole.width));
    case NODE_CALL:
        return max(above(node->call.callee), above_all(node->call.arguments));
    case NODE_INDEX:
        return max(above(node->index.object), above_all(node->index.arguments));
    case NODE_BY_REF:
        return above(node->by_ref.variable);
    case NODE_NAMED:
        return above(node->named.value);
    case NODE_DECLARATION:
        return above(node->declaration.type);
    case NODE_SPREAD:
    case NODE_FROM_END:
    case NODE_AWAIT:
    case NODE_UNCHECKED:
        return above(node->operand);
    case NODE_WITH:
        return max(above(node->with.operand), above(node->with.initializer));
    case NODE_SWITCH_EXPRESSION:
        return switch_expression_height(node);
    case NODE_IF_NOT_NULL:
        return max(above(node->if_not_null.object), above(node->if_not_null.access));
    case NODE_PREFIX:
    case NODE_POSTFIX:
        return above(node->unary.operand);
    case NODE_BINARY:
        return max(above(node->binary.left), above(node->binary.right));
    case NODE_ASSIGN:
        return max(above(node->assign.target), above(node->assign.value));
    case NODE_CONDITIONAL:
        return max(above(node->conditional.condition),
                   max(above(node->conditional.then), above(node->conditional.otherwise)));
    case NODE_CAST:
    case NODE_AS:
        return max(above(node->cast.type), above(node->cast.operand));
    case NODE_IS:
        return max(above(node->is.operand), above_pattern(node->is.pattern));
    case NODE_NEW:
        return max(above(node->new_object.type),
                   max(above_all(node->new_object.arguments), above(node->new_object.initializer)));
    case NODE_NEW_ARRAY:
        return max(above(node->new_array.element_type),
                   max(above(node->new_array.length), above(node->new_array.initializer)));
    case NODE_INITIALIZER:
    case NODE_TUPLE_TYPE:
    case NODE_TUPLE:
    case NODE_COLLECTION:
        return above_all(node->elements);
    case NODE_LAMBDA:
        return node->lambda->height;
    case NODE_THROW:
        return above(node->thrown);
    case NODE_TYPEOF:
    case NODE_SIZEOF:
    case NODE_DEFAULT:
        return above(node->type);
    case NODE_BUILTIN:
    case NODE_REFUSED:
    case NODE_LITERAL:
    case NODE_DECIMAL:
    case NODE_THIS:
    case NODE_BASE:
    case NODE_RECEIVER:
        break;
    }
    return 0;
}

static uint32_t pattern_height(const PatternSyntax *node)
{
    switch (node->kind) {
    case NODE_CONSTANT_PATTERN:
        return above(node->value);
    case NODE_RELATIONAL_PATTERN:
        return above(node->relational.value);
    case NODE_TYPE_PATTERN:
        return max(above(node->typed.type), max(above_subpatterns(node->typed.positions),
                                                above_subpatterns(node->typed.properties)));
    case NODE_NOT_PATTERN:
        return above_pattern(node->negated);
    case NODE_AND_PATTERN:
    case NODE_OR_PATTERN:
        return max(above_pattern(node->pair.left), above_pattern(node->pair.right));
    case NODE_VAR_PATTERN:
        break;
    }
    return 0;
}

static uint32_t switch_height(const StmtSyntax *node)
{
    uint32_t height = above(node->switch_on.value);
    for (uint32_t i = 0; i < node->switch_on.sections.count; i++) {
        const SectionSyntax *section = &node->switch_on.sections.items[i];
        height = max(height, 1 + above_statements(section->statements));
        for (uint32_t l = 0; l < section->labels.count; l++) {
            const LabelSyntax *label = &section->labels.items[l];
            height = max(height, 1 + max(above_pattern(label->pattern), above(label->guard)));
        }
    }
    return height;
}

static uint32_t try_height(const StmtSyntax *node)
{
    uint32_t height =
        max(above_statement(node->try_catch.body), above_statement(node->try_catch.finally));
    for (uint32_t i = 0; i < node->try_catch.catches.count; i++) {
        const CatchSyntax *handler = &node->try_catch.catches.items[i];
        height = max(height, 1 + max(max(above(handler->type), above(handler->filter)),
                                     above_statement(handler->body)));
    }
    return height;
}

static uint32_t statement_height(const StmtSyntax *node)
{
    switch (node->kind) {
    case NODE_BLOCK:
        return above_statements(node->block.statements);
    case NODE_EVALUATE:
        return above(node->evaluate.expression);
    case NODE_LOCAL_VARIABLES:
    case NODE_LOCAL_FUNCTION:
        return node->declaration->height;
    case NODE_IF:
        return max(above(node->if_else.condition), max(above_statement(node->if_else.then),
                                                       above_statement(node->if_else.otherwise)));
    case NODE_WHILE:
    case NODE_DO:
    case NODE_FOR:
        return max(max(above_statements(node->loop.initializers), above(node->loop.condition)),
                   max(above_statements(node->loop.steps), above_statement(node->loop.body)));
    case NODE_FOREACH:
        return max(above(node->foreach.variable),
                   max(above(node->foreach.collection), above_statement(node->foreach.body)));
    case NODE_SWITCH:
        return switch_height(node);
    case NODE_RETURN:
    case NODE_YIELD_RETURN:
        return above(node->returned);
    case NODE_TRY:
        return try_height(node);
    case NODE_LOCK:
        return max(above(node->lock.object), above_statement(node->lock.body));
    case NODE_USING:
        return max(above_statement(node->using.resource), above_statement(node->using.body));
    case NODE_UNCHECKED_BLOCK:
        return above_statement(node->body);
    case NODE_YIELD_BREAK:
    case NODE_BREAK:
    case NODE_CONTINUE:
        break;
    }
    return 0;
}

static uint32_t function_height(const FunctionSyntax *function)
{
    uint32_t height = max(above(function->result), max(above_statement(function->body.block),
                                                       above(function->body.expression)));
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const ParameterSyntax *parameter = &function->parameters.items[i];
        height = max(height, 1 + max(above(parameter->type), above(parameter->default_value)));
    }
    for (uint32_t i = 0; i < function->type_parameters.count; i++)
        height = max(height, above_all(function->type_parameters.items[i].bounds));
    return height;
}

static uint32_t variables_height(const DeclSyntax *node)
{
    uint32_t height = above(node->variables.type);
    for (uint32_t i = 0; i < node->variables.declarators.count; i++)
        height = max(height, 1 + above(node->variables.declarators.items[i]->initializer));
    return height;
}

static uint32_t check_height(Parser *p, uint32_t height)
{
    if (height > TREE_HEIGHT_LIMIT && !p->is_panicking) {
        parser_fail(p, "this chain of operators, calls or 'else if's is too long: the limit is %d",
                    TREE_HEIGHT_LIMIT);
        p->has_given_up = true;
    }
    return height;
}

ExprSyntax *measure_expression(Parser *p, ExprSyntax *node)
{
    if (p->mode != PARSE_LIBRARY)
        node->height = check_height(p, expression_height(node));
    return node;
}

PatternSyntax *measure_pattern(Parser *p, PatternSyntax *node)
{
    node->height = check_height(p, pattern_height(node));
    return node;
}

StmtSyntax *measure_statement(Parser *p, StmtSyntax *node)
{
    if (p->mode != PARSE_LIBRARY)
        node->height = check_height(p, statement_height(node));
    return node;
}

DeclSyntax *measure_declaration(Parser *p, DeclSyntax *node)
{
    node->height = check_height(p, node->kind == NODE_VARIABLES ? variables_height(node)
                                                                : function_height(&node->function));
    return node;
}
