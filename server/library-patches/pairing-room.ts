import { QueueRoom, type Client, type QueueClientData, type QueueMatchGroup } from "@colyseus/core";

export type QueuedClient = Client<{ userData: QueueClientData }>;

/**
 * Colyseus's `QueueRoom`, reduced to finding pairs. By itself it takes ranks from clients, cannot skip one, and hands
 * out seats that a dropped socket would lose. Changing that takes its undocumented steps and its data on each client.
 */
export abstract class PairingRoom extends QueueRoom {
  override maxPlayers = 2;
  /** The allowed gap widens instead. */
  override maxWaitingCyclesForPriority = undefined;

  protected abstract maxRankGap(waitedSeconds: number): number;
  /** A client who is not keeps their place. */
  protected abstract isAvailable(client: QueuedClient): boolean;
  /** Called every cycle. A pair is out of the queue until each of them is put back with `requeue`. */
  protected abstract onCycle(pairs: QueuedClient[][]): void;

  /** The client takes over the waiting time of the one that it `replaces`. */
  protected enqueue(client: QueuedClient, rank: number, replaces?: QueuedClient): void {
    // The base class takes a rank of 0 for an empty group.
    client.userData = { rank: Math.max(1, rank), currentCycle: replaces?.userData?.currentCycle ?? 0 };
  }

  protected dequeue(client: QueuedClient): void {
    client.userData = undefined;
  }

  protected requeue({ userData }: QueuedClient): void {
    if (userData) userData.group = undefined;
  }

  /** The longer of the two waits sets the gap. */
  protected override compare = (
    { rank, currentCycle = 0 }: QueueClientData,
    { averageRank, clients }: QueueMatchGroup,
  ) => {
    const cycles = Math.max(currentCycle, ...clients.map(({ userData }) => userData?.currentCycle ?? 0));
    return Math.abs(rank - averageRank) <= this.maxRankGap((cycles * this.cycleTickInterval) / 1000);
  };

  override redistributeClients(clients: QueuedClient[]): QueueMatchGroup {
    return super.redistributeClients(clients.filter((client) => this.isAvailable(client)));
  }

  override processGroupsReady(): void {
    this.onCycle(this.groups.filter(({ ready }) => ready).map(({ clients }) => clients));
  }
}
