#include "functions/function.hpp"

#include "functions/time_allowance.hpp"

namespace calclife::functions {

value_rows evaluate(value_rows (*function)(const call&), call given) {
    static time_allowance allowance;
    const auto now = [] {
        return time_allowance::seconds(std::chrono::steady_clock::now().time_since_epoch());
    };
    const auto deadline = allowance.begin(now());
    given.out_of_time = [=] { return now() > deadline; };
    try {
        value_rows result = function(given);
        allowance.end(now(), deadline);
        return result;
    } catch (...) {
        allowance.end(now(), deadline);
        throw;
    }
}

} // namespace calclife::functions
