<script lang="ts">
  const COLOURS = ['#ff6fae', '#a879f5', '#45c8e0', '#ffd23f', '#5fcf7a'];
  const PIECES = Array.from({ length: 48 }, (_, index) => index);
  const GOLDEN_RATIO = 0.618;
</script>

<div aria-hidden="true">
  {#each PIECES as piece (piece)}
    <i
      style:left="{((piece * GOLDEN_RATIO) % 1) * 100}%"
      style:background={COLOURS[piece % COLOURS.length]}
      style:animation-delay="{(piece % 7) * 60}ms"
      style:--drift="{((piece % 9) - 4) * 14}px"
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0 calc(var(--aside, 0px) + 10%) 0 10%;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -14px;
    width: 8px;
    height: 13px;
    border-radius: 3px;
    animation: fall 1.4s ease-in;
  }

  @keyframes fall {
    70% {
      opacity: 1;
    }

    to {
      opacity: 0;
      rotate: 620deg;
      translate: var(--drift) 70vh;
    }
  }
</style>
