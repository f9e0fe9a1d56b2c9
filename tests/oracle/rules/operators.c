/* operators.c: the operators and conversions that Money defines. Each notes that it was called. */
#include "../grammar.h"

const Rule operator_rules[] = {
    {"moneyConstant", 1, PRIMARY, "new Money(%small)"},
    {"ToMoney", 3, ALIAS, "#ToInt"},
    {"money", 5, ADDITIVE, "#money `+ -` @ToMoney"},
    {"money", 2, ADDITIVE, "#ToMoney + @money"},
    {"money", 3, MULTIPLICATIVE, "#money * @ToInt"},
    {"money", 2, UNARY, "-#money"},
    {"money", 2, UNARY, "(Money)@narrow"},
    {"money", 1, UNARY, "(Money)@double"},
    {"moneyEffect", 1, PRIMARY, "#moneyPlace++"},
    {"moneyEffect", 1, UNARY, "++#moneyPlace"},
    {"moneyEffect", 2, ASSIGNMENT, "@moneyPlace `+= -=` #ToMoney"},
    {"moneyEffect", 1, ASSIGNMENT, "@moneyPlace *= #ToInt"},
    {"bool", 1, RELATIONAL, "#money `< >` @ToMoney"},
    {"bool", 1, EQUALITY, "#ToMoney `== !=` @money"},

    FOR_EACH("long short double"),
    {"kind", 1, UNARY, "(TYPE)#money"},

    END_OF_RULES,
};
