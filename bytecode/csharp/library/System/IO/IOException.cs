// IOException.cs: the exceptions of input and output. syncvm has no files, so only a program itself throws these.
namespace System.IO;

public class IOException : SystemException
{
    public IOException() : base("I/O error occurred.") { }
    public IOException(string message, Exception innerException = null) : base(message, innerException) { }
}

public class FileNotFoundException : IOException
{
    public FileNotFoundException() : base("Unable to find the specified file.") { }
    public FileNotFoundException(string message) : base(message) { }
    public FileNotFoundException(string message, Exception innerException) : base(message, innerException) { }

    public FileNotFoundException(string message, string fileName, Exception innerException = null)
        : base(message, innerException)
    {
        FileName = fileName;
    }

    public string FileName { get; }
}

public class DirectoryNotFoundException : IOException
{
    public DirectoryNotFoundException(string message = null, Exception innerException = null)
        : base(message ?? "Attempted to access a path that is not on the disk.", innerException) { }
}

public class EndOfStreamException : IOException
{
    public EndOfStreamException(string message = null, Exception innerException = null)
        : base(message ?? "Attempted to read past the end of the stream.", innerException) { }
}

public sealed class InvalidDataException : SystemException
{
    public InvalidDataException(string message = null, Exception innerException = null)
        : base(message ?? "Found invalid data while decoding.", innerException) { }
}
