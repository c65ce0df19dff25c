<script lang="ts">
  import PositionPage from '#lib/ui/position/PositionPage.svelte';
</script>

<PositionPage />
