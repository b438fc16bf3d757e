#include "search/searcher.hpp"

#include "search/skill.hpp"
#include "search/thread_pool.hpp"
#include "variants/games.hpp"

namespace gambeta::search {
namespace {

/// Even a weaker opponent must be taken seriously once he is the likelier to score.
bool is_in_danger(const AnyGame& game, const Settings& settings) {
  constexpr int worrying_lead = 80;
  if (!game.variant().inputs.are_for_forecasts() || settings.skill < full_skill) return false;
  std::optional<network::Forecast> forecast;
  visit_game(game, [&]<class G>(const GameOf<G>& typed) {
    forecast =
        FullEvaluator<G>(game.variant(), Evaluation(game.variant(), settings.evaluation)).forecast(typed.position());
  });
  return forecast && forecast->centipawns() < -worrying_lead;
}

}  // namespace

struct Searcher::Memory {
  /// What is remembered holds only while all of this stays the same.
  struct Purpose {
    std::shared_ptr<const Variant> variant;
    OptionValues rules;
    EvaluationChoice evaluation;

    bool operator==(const Purpose&) const = default;
  };

  TranspositionTable table;
  Purpose purpose;
  std::unique_ptr<AnyThreadPool> pool;
};

Searcher::Searcher() : memory_(std::make_unique<Memory>()) {}
Searcher::~Searcher() = default;

void Searcher::set_hash(int megabytes) { memory_->table.resize(megabytes); }

void Searcher::clear() {
  memory_->table.clear();
  memory_->pool.reset();
}

void Searcher::prepare(const AnyGame& game, const Settings& settings) {
  gather(game, settings);
  memory_->table.claim_pages();
}

void Searcher::gather(const AnyGame& game, const Settings& settings) {
  if (memory_->table.empty()) set_hash(default_hash_megabytes);
  const Memory::Purpose purpose{game.variant().shared_from_this(), game.rules(), settings.evaluation};
  if (!memory_->pool || purpose != memory_->purpose) {
    clear();
    memory_->purpose = purpose;
    visit_game(game, [&]<class G>(const GameOf<G>&) { memory_->pool = std::make_unique<ThreadPool<G>>(); });
  }
  memory_->pool->resize(game, settings);
}

Report Searcher::run(const AnyGame& game, const Limits& limits, const Settings& settings, const Control& control,
                     const Listener& listener, const Listener& pulse) {
  const Clock::time_point start = Clock::now();
  gather(game, settings);
  const Skill skill(settings.skill, settings.seed ^ game.key());
  Limits own_limits = limits;
  Settings own_settings = settings;
  if (!limits.in_game || settings.lines > 1 || is_in_danger(game, settings)) own_settings.contempt = 0;
  skill.restrain(game, own_limits, own_settings);
  const auto as_asked = [&settings](Report report) {
    report.lines.resize(std::min<std::size_t>(report.lines.size(), settings.lines));
    return report;
  };
  const auto tell = [&](Occasion occasion, const Report& report) {
    if (const Listener& hearer = occasion == Occasion::pulse ? pulse : listener) hearer(as_asked(report));
  };
  Report report = memory_->pool->run({game, own_limits, own_settings, control, start, tell}, memory_->table);
  skill.choose(report.lines);
  return as_asked(std::move(report));
}

std::vector<std::string_view> technique_names() { return {technique_name.begin(), technique_name.end()}; }

}  // namespace gambeta::search
