#pragma once

// The sheets of censuses, searches and explored rules.

#include "analysis/search/rule_explorer.hpp"
#include "analysis/search/search.hpp"
#include "app/sheets/report.hpp"

namespace calclife::app {

constexpr const char* census_name = "Life_Census";
constexpr const char* soup_census_name = "Life_SoupCensus";
constexpr const char* results_name = "Life_Results";
constexpr const char* growing_name = "Life_Growing";
constexpr const char* explored_name = "Life_Rules";
/// The objects' own RLE, which stands beside a census.
constexpr const char* objects_name = "Life_Objects";
/// A row of labels over a row of values. The first is the rule.
constexpr const char* search_settings_name = "Life_SearchSettings";
/// A hidden copy of a rule that its name alone would not bring back, as the lines of a rule file.
constexpr const char* search_rule_name = "Life_SearchRule";
/// The column of `explored_name` that has a soup.
constexpr int explored_soup_column = 6;

/// What was searched under.
struct search_subject {
    language_pack language;
    std::shared_ptr<const rule_spec> rule;
    std::vector<colour> palette;
    /// Empty if the rule's name is enough.
    std::string rule_file;
};

page census_sheet(const search_subject& subject, const std::vector<census_row>& found,
                  const std::string& sheet_name, big generation);
/// The census, and then perhaps the soups that grow for ever.
std::vector<page> soup_census_sheets(const search_subject& subject, const search_plan& plan,
                                     const soup_census& found);
page search_sheet(const search_subject& subject, const search_plan& plan, std::vector<search_result> found);
page explored_sheet(language_pack language, const exploration_plan& plan,
                    const std::vector<explored_rule>& found);

} // namespace calclife::app
