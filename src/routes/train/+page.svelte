<script lang="ts">
  import TrainPage from '#lib/ui/train/TrainPage.svelte';
</script>

<TrainPage />
