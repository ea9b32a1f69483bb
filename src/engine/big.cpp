#include "engine/big.hpp"

#include "engine/error.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr big largest = static_cast<big>(~static_cast<unsigned __int128>(0) >> 1U);

big magnitude(big value) {
    return value < 0 ? -value : value;
}

} // namespace

big checked_add(big a, big b) {
    big sum = 0;
    if (__builtin_add_overflow(a, b, &sum))
        throw error("counter_overflow");
    return sum;
}

big checked_multiply(big a, big b) {
    if (a != 0 && magnitude(b) > largest / magnitude(a))
        throw error("counter_overflow");
    return a * b;
}

std::string to_string(big value) {
    std::string digits;
    for (big rest = value; rest != 0 || digits.empty(); rest /= 10)
        digits += static_cast<char>('0' + magnitude(rest % 10));
    if (value < 0)
        digits += '-';
    std::reverse(digits.begin(), digits.end());
    return digits;
}

std::optional<big> parse_big(std::string_view text) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    if (text.empty())
        return std::nullopt;
    big value = 0;
    for (const char c : text) {
        const int digit = c - '0';
        if (digit < 0 || digit > 9 || value > (largest - digit) / 10)
            return std::nullopt;
        value = value * 10 + digit;
    }
    return negative ? -value : value;
}

} // namespace calclife
