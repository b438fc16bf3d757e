#pragma once

#include <system_error>
#include <thread>
#include <vector>

#include "search/alpha_beta.hpp"
#include "search/iterative_deepening.hpp"
#include "search/learning.hpp"
#include "search/quiescence.hpp"
#include "search/traps.hpp"
#include "search/vote.hpp"
#include "variants/game_of.hpp"

namespace gambeta::search {

/// One search, as a pool is given it.
struct Request {
  const AnyGame& game;
  const Limits& limits;
  const Settings& settings;
  const Control& control;
  Clock::time_point start;
  std::function<void(Occasion, const Report&)> tell;
};

/// The workers for one variant, which keep their histories from move to move.
class AnyThreadPool {
 public:
  virtual ~AnyThreadPool() = default;
  /// Makes one worker for each thread. Call it before `run`.
  virtual void resize(const AnyGame& game, const Settings& settings) = 0;
  virtual Report run(const Request& request, TranspositionTable& table) = 0;
};

/// Lazy SMP: every thread searches the same root, and they help each other only through the table and a last vote.
template <Game G>
class ThreadPool final : public AnyThreadPool {
 public:
  void resize(const AnyGame& game, const Settings& settings) override {
    while (std::ssize(workers_) > settings.threads) workers_.pop_back();
    if (std::ssize(workers_) == settings.threads) return;
    const Evaluation evaluation(game.variant(), settings.evaluation);
    if (workers_.empty()) warnings_ = evaluation.warnings;
    while (std::ssize(workers_) < settings.threads)
      workers_.emplace_back(static_cast<const GameOf<G>&>(game), evaluation, workers_.empty());
  }

  Report run(const Request& request, TranspositionTable& table) override {
    const auto& game = static_cast<const GameOf<G>&>(request.game);
    const SearchStyle style = G::style.with(request.settings.constants);
    Job job{.limits = request.limits,
            .control = request.control,
            .tt = table,
            .style = style,
            .uses = Techniques(request.settings.evaluation.switched_off),
            .multi_pv = request.settings.lines,
            .contempt = {request.settings, style, game.side_to_move()},
            .budget = {request.limits, request.settings, request.control, request.start, game.side_to_move(),
                       G::style.expected_turns}};
    job.tables = access_tables(request, job);
    const auto report_of = [&](std::vector<Line> lines, int moves_left) {
      Report report{std::move(lines), total_nodes(), job.budget.elapsed(), table.hashfull(), moves_left};
      for (const auto& worker : workers_) report.tb_hits += worker->tb_hits();
      return report;
    };
    job.total_nodes = [this] { return total_nodes(); };
    job.report = [&](Occasion occasion, std::vector<Line> lines, int moves_left) {
      request.tell(occasion, report_of(std::move(lines), moves_left));
    };

    for (const auto& worker : workers_) worker->prepare(job, game.position(), game.earlier_keys());
    table.start_search();
    Report report = report_of(search(job), 0);
    if (job.tables.base) report.warnings = job.tables.base->take_problems();
    for (const Message& warning : std::exchange(warnings_, {})) report.warnings.push_back(warning);
    return report;
  }

 private:
  /// Ends the job and waits for the helpers, however the main thread's search ends.
  struct Helpers {
    Job& job;
    std::vector<std::thread> threads = {};

    ~Helpers() {
      job.finished = true;
      for (std::thread& thread : threads) thread.join();
    }
  };

  /// Solving must not starve the search or make a small one slow. So it waits until the search has done more work than
  /// is left to solve, and on a clock its time is not taken from the search's share.
  static TableAccess access_tables(const Request& request, Job& job) {
    constexpr std::uint64_t nodes_a_position = 2;
    // A weaker level is not meant to play endings perfectly.
    if (!job.uses(Technique::tables) || request.settings.skill != full_skill) return {};
    const auto base = tables::Tablebase::of(request.game, request.settings.table_store);
    if (!base) return {};
    const std::vector<tables::Ending> endings = base->endings_near(request.game);
    const bool waits = request.settings.waits_for_tables && !job.budget.is_limited();
    const std::uint64_t price = waits ? 0 : nodes_a_position * base->work_left(endings);
    const auto solve_if_earned = [&job, base, endings, price] {
      if (job.total_nodes() < price) return;
      const Clock::time_point start = Clock::now();
      base->solve(endings, [&] { return job.control.stop || job.budget.is_half_spent(); });
      job.budget.make_up_for(Clock::now() - start);
    };
    const int built_in_men = endings.empty() ? 0 : tables::max_built_in_men;
    return {base, base->has_files() ? tables::max_men : built_in_men, !endings.empty(), solve_if_earned};
  }

  std::vector<Line> search(Job& job) {
    std::vector<std::vector<Line>> found(workers_.size());
    {
      Helpers helpers{job};
      try {
        for (std::size_t index = 1; index < workers_.size(); ++index) {
          helpers.threads.emplace_back([&worker = workers_[index], &lines = found[index]] { lines = worker->run(); });
        }
      } catch (const std::system_error&) {
        // The system has no more threads to give; those that started still find a move.
      }
      found.front() = workers_.front()->run();
    }
    // Only the main thread keeps to a depth, searches for a mate and weighs traps.
    const bool is_open_to_vote =
        job.multi_pv == 1 && !job.limits.depth && !job.limits.mate && !workers_.front()->has_traps();
    return is_open_to_vote ? elected(found) : found.front();
  }

  std::uint64_t total_nodes() const {
    std::uint64_t nodes = 0;
    for (const auto& worker : workers_) nodes += worker->nodes();
    return nodes;
  }

  std::vector<InLargeBlock<Worker<G>>> workers_;
  /// For the first search to tell.
  std::vector<Message> warnings_;
};

}  // namespace gambeta::search
