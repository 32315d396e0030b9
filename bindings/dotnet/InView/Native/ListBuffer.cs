using System;

namespace InView.Native
{
    /// <summary>A call that lists. Its other arguments come as one value, so that it needs no closure.</summary>
    internal unsafe delegate ErrorKind ListCall<TArguments>(TArguments arguments, void* items, nuint capacity, nuint* count);

    /// <summary>A buffer for what a call lists. It grows to fit, and is reused.</summary>
    internal unsafe struct ListBuffer<T> where T : unmanaged
    {
        const int InitialCapacity = 16;

        T[]? buffer;

        /// <summary>The items stay as they are until the next fill.</summary>
        public ReadOnlySpan<T> Fill<TArguments>(TArguments arguments, ListCall<TArguments> call)
        {
            buffer ??= new T[InitialCapacity];
            while (true)
            {
                nuint count;
                ErrorKind status;
                fixed (T* items = buffer) status = call(arguments, items, (nuint)buffer.Length, &count);
                if (status == ErrorKind.ShortBuffer)
                {
                    buffer = new T[checked((int)(count + count / 2))];
                    continue;
                }
                status.Check();
                return buffer.AsSpan(0, (int)count);
            }
        }
    }
}
