// ListNames.cs: prints bytecode/csharp/symbols/dotnet_names.txt, whose format dotnet_names.c describes.
// Its arguments are the files of syncvm's class library. `make dotnet-names` runs it on .NET.
//
// The SDK's reference assemblies say which types a program can name. Reflection gives their members.
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

static class ListNames
{
    const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic |
                                  BindingFlags.Instance | BindingFlags.Static;

    static readonly Dictionary<Type, string> Keywords = new()
    {
        [typeof(bool)] = "bool", [typeof(char)] = "char", [typeof(sbyte)] = "sbyte", [typeof(byte)] = "byte",
        [typeof(short)] = "short", [typeof(ushort)] = "ushort", [typeof(int)] = "int", [typeof(uint)] = "uint",
        [typeof(long)] = "long", [typeof(ulong)] = "ulong", [typeof(nint)] = "nint", [typeof(nuint)] = "nuint",
        [typeof(float)] = "float", [typeof(double)] = "double", [typeof(decimal)] = "decimal",
        [typeof(string)] = "string", [typeof(object)] = "object",
    };

    static void Main(string[] libraryFiles)
    {
        List<Type> types = PublicTypes().OrderBy(type => type.FullName, StringComparer.Ordinal).ToList();
        HashSet<string> libraryNames = libraryFiles.SelectMany(DeclaredNames).ToHashSet();
        var inLibrary = types.Where(type => libraryNames.Contains($"{type.Namespace}.{BareName(type)}")).ToHashSet();

        Console.WriteLine("# The public names of .NET 10. `make dotnet-names` writes this file; see dotnet_names.c.");
        foreach (var space in types.GroupBy(type => type.Namespace).OrderBy(space => space.Key, StringComparer.Ordinal))
            Print("namespace", space.Key, space.Select(type => type.Name));

        // All delegate types have the same members, so Action stands for the rest.
        var described = inLibrary.Where(type => type == typeof(Action) || type.BaseType != typeof(MulticastDelegate))
                                 .SelectMany(WithNestedTypes).SelectMany(WithBases).Distinct();
        foreach (Type type in described.OrderBy(type => type.FullName, StringComparer.Ordinal))
            Print("type", type.FullName, Bases(type).Select(inherited => ":" + inherited.FullName).Concat(Members(type)));

        foreach (Type type in types.Where(type => type.IsDefined(typeof(ExtensionAttribute))))
            Print("extensions", type.FullName, Extensions(type, inLibrary));
    }

    static void Print(string kind, string name, IEnumerable<string> words)
    {
        if (kind != "extensions" || words.Any())
            Console.WriteLine(string.Join(' ', [kind, name, .. words]));
    }

    // Types

    static IEnumerable<Type> PublicTypes()
    {
        string root = Path.Combine(RuntimeEnvironment.GetRuntimeDirectory(), "../../..");
        string pack = Directory.GetDirectories($"{root}/packs/Microsoft.NETCore.App.Ref", "10.*").Max();
        foreach (string path in Directory.GetFiles($"{pack}/ref/net10.0", "*.dll"))
        {
            using var file = new PEReader(File.OpenRead(path));
            MetadataReader metadata = file.GetMetadataReader();
            Assembly assembly = Assembly.Load(Path.GetFileNameWithoutExtension(path));
            foreach (TypeDefinition type in metadata.TypeDefinitions.Select(metadata.GetTypeDefinition))
                if ((type.Attributes & TypeAttributes.VisibilityMask) == TypeAttributes.Public)
                    yield return assembly.GetType($"{metadata.GetString(type.Namespace)}.{metadata.GetString(type.Name)}", true);
        }
    }

    // The full names of the public types in a file of the library, without their type parameters.
    static IEnumerable<string> DeclaredNames(string path)
    {
        const string Declaration = @"\bpublic (?:\w+ )*?(?:class|struct|interface|enum|delegate \S+) (?<type>\w+)";
        string space = "";
        foreach (Match match in Regex.Matches(File.ReadAllText(path), $@"(?m)^namespace (?<space>[\w.]+)|{Declaration}"))
            if (match.Groups["space"].Success)
                space = match.Groups["space"].Value;
            else
                yield return $"{space}.{match.Groups["type"].Value}";
    }

    static string BareName(Type type) => type.Name.Split('`')[0];

    static Type Definition(Type type) => type.IsGenericType ? type.GetGenericTypeDefinition() : type;

    // The types whose members this one inherits.
    static IEnumerable<Type> Bases(Type type) =>
        (type.IsInterface ? type.GetInterfaces() : type.BaseType is null ? [] : [type.BaseType])
        .Select(Definition).Where(inherited => inherited.IsVisible).Distinct();

    static IEnumerable<Type> WithBases(Type type) => Bases(type).SelectMany(WithBases).Prepend(type);

    static IEnumerable<Type> WithNestedTypes(Type type) => type.GetNestedTypes().SelectMany(WithNestedTypes).Prepend(type);

    // Members

    static IEnumerable<string> Members(Type type) =>
        Words(type.GetMembers(Declared).Where(IsVisible).Select(member => member switch
        {
            MethodBase method => (method.Name, Signature(method.GetParameters())),
            PropertyInfo property when property.GetIndexParameters() is [_, ..] indices => ("this", Signature(indices)),
            Type nested => (BareName(nested), ""),
            _ => (member.Name, ""),
        }));

    // The extension methods that can extend a type that syncvm has, each with the bare name of that type.
    static IEnumerable<string> Extensions(Type type, HashSet<Type> inLibrary) =>
        Words(from method in type.GetMethods()
              where method.IsDefined(typeof(ExtensionAttribute))
              let target = method.GetParameters()[0].ParameterType
              where target.IsArray || BareName(target) is "Span" or "ReadOnlySpan" || inLibrary.Contains(Definition(target))
              select (method.Name, $"({(target.IsArray ? "Array" : BareName(target))})"));

    // A word for each name: the name, and then its signatures.
    static IEnumerable<string> Words(IEnumerable<(string Name, string Signature)> members) =>
        members.GroupBy(member => member.Name, member => member.Signature)
               .Select(overloads => overloads.Key + string.Concat(overloads.Distinct().Order(StringComparer.Ordinal)))
               .Order(StringComparer.Ordinal);

    // Whether a program can name it. That leaves out accessors and operators.
    static bool IsVisible(MemberInfo member) => member switch
    {
        MethodInfo { IsSpecialName: true } or FieldInfo { IsSpecialName: true } => false,
        MethodBase method => IsVisible(method),
        FieldInfo field => field.IsPublic || field.IsFamily || field.IsFamilyOrAssembly,
        PropertyInfo property => property.GetAccessors(true).Any(IsVisible),
        EventInfo @event => IsVisible(@event.AddMethod),
        _ => ((Type)member).IsNestedPublic && !member.Name.StartsWith('<'),
    };

    static bool IsVisible(MethodBase method) => method.IsPublic || method.IsFamily || method.IsFamilyOrAssembly;

    static string Signature(ParameterInfo[] parameters) => $"({string.Join(';', parameters.Select(Spell))})";

    static string Spell(ParameterInfo parameter)
    {
        Type type = parameter.ParameterType;
        if (parameter.IsDefined(typeof(ParamArrayAttribute)) || parameter.IsDefined(typeof(ParamCollectionAttribute)))
            return "*" + Spell(type.GetElementType() ?? type.GenericTypeArguments[0]);
        return (parameter.IsOptional ? "=" : "") + Spell(type);
    }

    static string Spell(Type type) =>
        Keywords.TryGetValue(type, out string keyword) ? keyword
        : type.IsGenericParameter ? "T"
        : type.IsByRef ? "&" + Spell(type.GetElementType())
        : type.IsArray ? Spell(type.GetElementType()) + "[]"
        : type.IsGenericType ? $"{BareName(type)}<{string.Join(',', type.GetGenericArguments().Select(Spell))}>"
        : type.Name;
}
